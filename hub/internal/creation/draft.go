package creation

import (
	"errors"
	"strings"
	"unicode/utf8"

	"lianlian/engine"
	"lianlian/room"
)

// maxText bounds the work of reading a list or an outline. It is over twice the characters of the longest list's sides.
const maxText = 100_000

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
		c.Pairs, err = readPairs(d.Text)
	}
	return c, err
}

func readPairs(text string) (pairs [][2]string, err error) {
	rows, err := ReadList(text)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		pairs = append(pairs, [2]string(row.Sides))
	}
	return pairs, nil
}

func checkLength(text string) error {
	if utf8.RuneCountInString(text) > maxText {
		return refuse("long_text", "the text has more than $limit characters", engine.Values{"limit": maxText})
	}
	return nil
}

// ReadOutline is [room.ParseOutline], whose error is a [*room.Refusal].
func ReadOutline(text string) (engine.Outline, error) {
	if err := checkLength(text); err != nil {
		return nil, err
	}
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
