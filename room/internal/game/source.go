package game

import "lianlian/engine"

// A round's board comes from a size, a shape or the host's own text. Choosing one
// drops the other two, and any surprise.

// maxKind is the largest integer that a browser reads exactly.
const maxKind = 1<<53 - 1

// useSize goes back to dealing a rectangle. An own board may be thinner than one.
func (s *Settings) useSize() {
	s.Rows, s.Cols, s.Shape, s.Board = max(s.Rows, minSide), max(s.Cols, minSide), engine.NoShape, nil
	s.Surprise = false
}

func (s *Settings) useShape(shape engine.Shape) {
	s.Shape = shape
	if outline := shape.Outline(); outline != nil {
		s.Rows, s.Cols, s.Board = len(outline), len(outline[0]), nil
	}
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
	s.Rows, s.Cols, s.Shape, s.Surprise = parsed.Rows, parsed.Cols, engine.NoShape, false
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

// Deal returns the pasted board if there is one, or else the board of that seed.
func (s Settings) Deal(gravity engine.Gravity, seed uint64) (*Board, error) {
	p := Physics{s.Ring, gravity}
	if s.Board != nil {
		return NewBoard(s.Board.Layout(), p)
	}
	dealt, err := engine.Deal(s.spec(gravity), seed)
	if err != nil {
		return nil, err
	}
	return &Board{dealt, p}, nil
}

// Counted returns s with the figures of its next deal filled in.
func (s Settings) Counted() Settings {
	s.OwnBoard = s.Board != nil
	if !s.OwnBoard {
		spec := s.spec(s.Gravity)
		s.Pairs, s.Kinds = spec.Pairs(), spec.Kinds()
		return s
	}
	kinds := map[engine.Kind]bool{}
	for t := range s.Board.Tiles() {
		kinds[t.Kind] = true
	}
	s.Pairs, s.Kinds = s.Board.Len()/2, len(kinds)
	return s
}
