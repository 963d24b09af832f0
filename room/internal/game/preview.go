package game

import (
	"errors"

	"lianlian/engine"
)

// An outlook says whether a board can be cleared.
type outlook string

const clearable, unclearable, undecided outlook = "yes", "no", "unknown"

// A preview is an own board, as it would be dealt.
type preview struct {
	Board     *Board  `json:"board"`
	Clearable outlook `json:"clearable"`
}

// Preview returns, as JSON, the board in some settings and whether it can be
// cleared with no reshuffle. An error is a [*Refusal].
func (b *Rulebook) Preview(settingsJSON []byte) ([]byte, error) {
	chosen, err := b.Change(b.DefaultSettings(), settingsJSON, Creations{})
	if err != nil {
		return nil, err
	}
	if chosen.Board == nil {
		return nil, BadRequest(`A preview needs the setting "board".`)
	}
	own, err := chosen.Deal(chosen.Gravity, 0)
	if err != nil {
		return nil, badSetting("board", err)
	}
	_, err = own.Solve(solverBudget)
	return MustMarshal(preview{own, outlookOf(err)}), nil
}

// outlookOf says whether a board can be cleared, by how solving it went.
func outlookOf(solving error) outlook {
	switch {
	case solving == nil:
		return clearable
	case errors.Is(solving, engine.ErrUnsolvable):
		return unclearable
	}
	return undecided
}
