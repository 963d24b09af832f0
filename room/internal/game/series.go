package game

import "slices"

// InSeries reports whether the next round carries a series on. With other sides it can't.
func (s *State) InSeries() bool {
	last := &s.Round
	if last.Series == 0 || last.Series != s.Settings.Series || len(last.Outcome.Champions) > 0 {
		return false
	}
	return s.RoundMode().KeepsSides(s) && s.NextMode().KeepsSides(s)
}

// Crown makes champions of the winners who have the wins that a series takes.
func (o *Outcome) Crown(series int) {
	o.Champions = nil
	for _, st := range o.Standings {
		if series > 0 && st.Wins >= series && slices.Contains(o.Winners, st.Player) {
			o.Champions = append(o.Champions, st.Player)
		}
	}
}
