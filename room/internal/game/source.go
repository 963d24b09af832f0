package game

import (
	"strings"

	"lianlian/engine"
)

// A round's board comes from a size, a shape, an outline, the host's own text, or a pack that
// sizes it. Choosing one drops the others, and any surprise, except that a pack keeps an outline.

// maxKind is the largest integer that a browser reads exactly.
const maxKind = 1<<53 - 1

// useSize goes back to dealing a rectangle. An own board may be thinner than one.
func (s *Settings) useSize() {
	s.Rows, s.Cols, s.Shape = max(s.Rows, minSide), max(s.Cols, minSide), engine.NoShape
	s.Board, s.Faces, s.Outline, s.Map, s.Fitted, s.Surprise = nil, nil, nil, "", false, false
}

func (s *Settings) useShape(shape engine.Shape) {
	if outline := engine.Outline(shape.Outline()); outline != nil {
		s.useSize()
		s.Rows, s.Cols = outline.Size()
	}
	s.Shape = shape
}

func (s *Settings) useOutline(outline engine.Outline) {
	s.useSize()
	s.Outline = outline
	s.Rows, s.Cols = outline.Size()
}

// hasOwnOutline reports whether the host has chosen a map or an outline.
func (s *Settings) hasOwnOutline() bool { return s.Outline != nil && !s.Fitted }

// useDefault is for when what made the board has gone, and its size would make no sense alone.
// Any pack then sizes the board.
func (s *Settings) useDefault() {
	s.useSize()
	s.Rows, s.Cols, s.Fitted = defaultRows, defaultCols, s.PackPlan != nil
}

func (s *Settings) setSide(value []byte, side *int) error {
	s.useSize()
	if readNumber(value, side, minSide, maxSide) != nil {
		return fault("bad_size", "must be a whole number from $least to $limit", engine.Values{"least": minSide, "limit": maxSide})
	}
	return nil
}

func (s *Settings) setShape(value []byte) error {
	if err := readChoice(value, &s.Shape, append([]engine.Shape{engine.NoShape}, engine.Shapes()...)); err != nil {
		return err
	}
	s.useShape(s.Shape)
	s.Surprise = false
	return nil
}

func (s *Settings) setOutline(value []byte) error {
	// The room object's own form is a list of rows, which reads as text too.
	text := string(value)
	if !strings.HasPrefix(text, "[") {
		if err := read(value, &text, "text, with one line a row"); err != nil {
			return err
		}
	}
	if text == "" {
		if s.hasOwnOutline() {
			s.useDefault()
		}
		return nil
	}
	outline, err := ParseOutline(text)
	s.useOutline(outline)
	return err
}

// ParseOutline is [engine.ParseOutline], within a room's limits.
func ParseOutline(text string) (engine.Outline, error) { return engine.ParseOutline(text, maxSide) }

func (s *Settings) setBoard(value []byte) error {
	var text string
	if err := read(value, &text, "text, with one line a row"); err != nil {
		return err
	}
	if text == "" {
		if s.Board != nil {
			s.useSize()
		}
		return nil
	}
	parsed, words, err := engine.ParseLayoutWords(text, maxSide)
	if err != nil {
		return err
	}
	if err := checkTiles(parsed, words); err != nil {
		return err
	}
	s.useSize()
	s.Rows, s.Cols = parsed.Rows, parsed.Cols
	s.Board, err = NewBoard(parsed, Physics{})
	return err
}

// checkTiles refuses an own board that can be read, but not played.
func checkTiles(layout engine.Layout, words map[engine.Kind]string) error {
	if len(layout.Tiles) == 0 {
		return fault("no_tiles", "the board has no tiles", engine.Values{})
	}
	for _, t := range layout.Tiles {
		if t.Kind < -maxKind || t.Kind > maxKind {
			return fault("huge_kind", "row $row, column $column: the kind is too large for a browser, whose limit is $limit",
				engine.Values{"row": t.Row, "column": t.Col, "limit": int64(maxKind)})
		}
	}
	if t, count := layout.OddKind(); count > 0 {
		var written any = t.Kind
		if word, ok := words[t.Kind]; ok {
			written = word
		}
		return fault("odd_count", "row $row, column $column: kind $kind has an odd number of tiles ($count), so one would be left over",
			engine.Values{"row": t.Row, "column": t.Col, "kind": written, "count": count})
	}
	return nil
}

func fault(cause, wording string, values engine.Values) error {
	return &engine.Fault{Cause: cause, Wording: wording, Values: values}
}

func (s Settings) spec(gravity engine.Gravity) engine.DealSpec {
	return engine.DealSpec{Rows: s.Rows, Cols: s.Cols, Ring: s.Ring, Gravity: gravity, Shape: s.Shape, Difficulty: s.Difficulty}
}

// cells returns those that a deal fills, unless there is an own board.
func (s Settings) cells() engine.Outline {
	if s.Outline != nil {
		return s.Outline
	}
	return s.spec(s.Gravity).Outline()
}

// Deal returns the pasted board if there is one, or else the board of that seed.
func (s Settings) Deal(gravity engine.Gravity, seed uint64) (_ *Board, err error) {
	dealt := &Board{Physics: Physics{s.Ring, gravity}}
	switch {
	case s.Board != nil:
		return NewBoard(s.Board.Layout(), dealt.Physics)
	case s.PackPlan != nil:
		dealt.Board, err = s.cells().DealOpen(s.spec(gravity), s.Kinds, seed)
	default:
		dealt.Board, err = s.cells().Deal(s.spec(gravity), seed)
	}
	return dealt, err
}

// Counted returns s with the figures of its next deal filled in.
func (s Settings) Counted() Settings {
	s.Wide = s.PackPlan != nil && s.PackPlan.Words || s.Faces != nil && s.Faces.Wide
	if s.Fitted {
		s.Outline = s.PackPlan.fit(len(s.entries()))
		s.Rows, s.Cols = s.Outline.Size()
	}
	switch s.OwnBoard = s.Board != nil; {
	case s.OwnBoard:
		s.Pairs, s.Kinds = s.Board.Len()/2, len(s.Board.byKind())
	case s.PackPlan != nil:
		s.Pairs = s.cells().Pairs()
		s.Kinds = min(s.Pairs, len(s.entries()))
	default:
		s.Pairs = s.cells().Pairs()
		s.Kinds = s.Difficulty.Kinds(s.Pairs)
	}
	return s
}
