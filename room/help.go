package room

// help is how a mode gives the hints and shuffles that are asked for.
type help interface {
	allowHint(s *state) error

	// allowShuffle may find that a shuffle is not needed after all.
	allowShuffle(s *state, now Time) (needed bool, err error)

	// hintFor says whom a hint is for, and leaves the pair to be filled in.
	hintFor(asker PlayerID) hinted

	// These take note of what has been given.
	countHint(t *terms)
	countShuffle(t *terms)
}

// solverBudget is in steps, and takes a few tens of milliseconds.
const solverBudget = 400_000

func (s *state) helpFor(id PlayerID) (*player, help, error) {
	p, err := s.playerAtBoard(id)
	if err != nil {
		return nil, nil, err
	}
	help := s.Round.mode().help
	if help == nil {
		return nil, nil, errNoHelp
	}
	return p, help, nil
}

// Hint asks for a pair to be shown, unless the last hint still holds.
type Hint struct {
	Player PlayerID
}

func (c Hint) decide(s *state, _ moment) ([]fact, error) {
	p, help, err := s.helpFor(c.Player)
	if err != nil {
		return nil, err
	}
	board := s.Round.Board
	if board.isOpen(s.Round.Coop.Hint) || board.isOpen(p.Hint) {
		return nil, nil
	}
	if err := help.allowHint(s); err != nil {
		return nil, err
	}
	if board.Stuck() {
		return nil, errStuck
	}

	hint := help.hintFor(p.ID)
	// Best is a pair after which the board can still be cleared.
	order, err := board.Solve(solverBudget)
	hint.Outlook = outlookOf(err)
	if err == nil {
		hint.pair = pair(order[0])
	} else {
		hint.pair = board.someOpenPairs()[0]
	}
	return []fact{hint}, nil
}

// hinted is for one player, or for everyone if somebody spent a hint on it.
type hinted struct {
	pair
	Player  PlayerID `json:"player,omitzero"`
	By      PlayerID `json:"by,omitzero"`
	Outlook string   `json:"clearable,omitzero"`
}

func (hinted) name() string { return "hinted" }

func (f hinted) apply(s *state, _ Time) error {
	if help := s.Round.mode().help; help != nil {
		help.countHint(&s.Round.terms)
	}
	if f.By == "" {
		return s.update(f.Player, func(p *player) { p.Hint = &f.pair })
	}
	s.Round.Coop.Hint = &f.pair
	return nil
}
