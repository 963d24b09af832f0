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
		return nil, BadRequest("Setting \"board\": %v.", err)
	}
	clearable := "yes"
	switch _, err := own.Solve(solverBudget); {
	case errors.Is(err, engine.ErrUnsolvable):
		clearable = "no"
	case err != nil:
		clearable = "unknown"
	}
	return mustMarshal(map[string]any{"board": chosen.Board, "clearable": clearable}), nil
}
