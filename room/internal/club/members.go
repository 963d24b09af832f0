package club

import (
	"slices"

	"github.com/rivo/uniseg"
)

// maxNameBytes keeps a full club's page small. It is enough for 24 Chinese characters, or emoji.
const maxNameBytes = 96

// With returns the record with a new member, or with a member's new name and avatar.
func (r Record) With(p Person) Record {
	p.Name = clipped(p.Name)
	switch i := r.index(p.ID); {
	case i < 0:
		r.Members = append(slices.Clip(r.Members), &Member{Person: p})
	case r.Members[i].Person != p:
		r.Members = slices.Clone(r.Members)
		r.edit(i).Person = p
	}
	return r
}

func clipped(name string) string {
	if len(name) <= maxNameBytes {
		return name
	}
	end := 0
	for characters := uniseg.NewGraphemes(name); characters.Next(); {
		if _, next := characters.Positions(); next <= maxNameBytes {
			end = next
		}
	}
	return name[:end]
}

// Without returns the record with no trace of a member. The others keep their rounds, wins and ratings.
func (r Record) Without(id string) Record {
	gone := r.index(id)
	if gone < 0 {
		return r
	}
	r.Members = slices.Delete(slices.Clone(r.Members), gone, gone+1)
	for i := range r.Members {
		if m := r.edit(i); gone < len(m.Beat) {
			m.Beat = slices.Delete(m.Beat, gone, gone+1)
		}
	}
	r.Restored = slices.DeleteFunc(slices.Clone(r.Restored), func(place Restoration) bool { return place.Player == id })
	return r.replacing(id, "")
}

// Restoring returns the record with a member's place given to someone else, on an owner's word
// that the two are one person. Rounds that the newcomer has played are added, but not their rating.
func (r Record) Restoring(lost string, to Person, by string, at int64) Record {
	r = r.With(to).replacing(lost, to.ID)
	r.Members = slices.Clone(r.Members)
	old, young := r.index(lost), r.index(to.ID)
	r.Restored = newest(r.Restored, keptRestorations, Restoration{at, to.ID, r.Members[old].Name, by})

	for i := range r.Members {
		if i != old && i != young {
			r.edit(i).addWinsOver(young, r.Members[i].winsOver(old))
			r.edit(young).addWinsOver(i, r.Members[old].winsOver(i))
		}
	}
	merged, past := r.edit(young), r.Members[old]
	merged.AllTime, merged.Month = past.AllTime.plus(merged.AllTime), past.Month.plus(merged.Month)
	merged.Run = max(merged.Run, past.Run)
	return r.Without(lost)
}

func (t tally) plus(more tally) tally {
	if !t.rated() {
		t.Skill = more.Skill
	}
	return tally{t.Rounds + more.Rounds, t.Wins + more.Wins, t.Skill}
}

// replacing puts one id for another, everywhere but among the members.
func (r Record) replacing(old, with string) Record {
	replace := func(id *string) {
		if *id == old {
			*id = with
		}
	}
	r.Bests = changed(r.Bests, func(b *Best) { replace(&b.Player) })
	r.Champions = changed(r.Champions, func(c *Champion) { replace(&c.Player) })
	r.Restored = changed(r.Restored, func(place *Restoration) { replace(&place.Player); replace(&place.By) })
	r.Recent = changed(r.Recent, func(round *Round) { round.Winners = changed(round.Winners, replace) })
	return r
}

// changed returns a copy of a list, with each item changed.
func changed[T any](list []T, change func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}
