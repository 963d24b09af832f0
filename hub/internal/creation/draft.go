package creation

import (
	"errors"
	"strings"

	"lianlian/engine"
	"lianlian/room"
)

// A Draft is what a player sends: a list as text, pictures, or an outline.
type Draft struct {
	Title    string   `json:"title,omitzero"`
	Text     string   `json:"text,omitzero"`
	Pictures []Upload `json:"pictures,omitzero"`
	Outline  string   `json:"outline,omitzero"`
}

// Finish returns the creation that a draft makes. An error is a [*room.Refusal].
func (d Draft) Finish(kind Kind) (c Creation, err error) {
	var fits bool
	switch c.Title, fits = room.CleanLabel(d.Title); {
	case !fits:
		err = refuse("long_title", "the title has more than $limit characters", engine.Values{"limit": room.MaxLabel})
	case kind == Map:
		c.Outline, err = ReadOutline(d.Outline)
	case d.Pictures != nil:
		c.Pairs, c.Pictures, err = readPictures(d.Pictures)
	default:
		var rows []Row
		rows, err = ReadList(d.Text)
		for _, row := range rows {
			c.Pairs = append(c.Pairs, [2]string(append(row.Sides, "", "")))
		}
	}
	return c, err
}

// ReadOutline is [room.ParseOutline], whose error is a [*room.Refusal].
func ReadOutline(text string) (engine.Outline, error) {
	outline, err := room.ParseOutline(text)
	if fault, ok := errors.AsType[*engine.Fault](err); ok {
		return outline, refusalOf(fault, err.Error())
	}
	return outline, nil
}

func refuse(cause, wording string, values engine.Values) error {
	fault := &engine.Fault{Cause: cause, Wording: wording, Values: values}
	return refusalOf(fault, fault.Error())
}

func refusalOf(fault *engine.Fault, message string) error {
	r := room.BadRequest("%s%s.", strings.ToUpper(message[:1]), message[1:])
	r.Cause, r.Values = fault.Cause, fault.Values
	return r
}
