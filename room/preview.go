package room

import (
	"errors"

	"lianlian/engine"
)

// Preview returns, as JSON, the board in some settings and whether it can be
// cleared with no reshuffle. An error is a [*Refusal].
func Preview(settingsJSON []byte) ([]byte, error) {
	chosen, err := defaultSettings.with(settingsJSON)
	if err != nil {
		return nil, err
	}
	if chosen.Board == nil {
		return nil, BadRequest(`A preview needs the setting "board".`)
	}
	own, err := chosen.deal(chosen.Gravity, 0)
	if err != nil {
		return nil, badSetting("board", err)
	}
	_, err = own.Solve(solverBudget)
	return mustMarshal(map[string]any{"board": own.Layout(), "clearable": outlookOf(err)}), nil
}

// outlookOf says whether a board can be cleared, by how solving it went.
func outlookOf(solving error) string {
	switch {
	case solving == nil:
		return "yes"
	case errors.Is(solving, engine.ErrUnsolvable):
		return "no"
	}
	return "unknown"
}
