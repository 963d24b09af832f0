package game

// Help is how a mode gives the hints and shuffles that are asked for. Each acts on the
// board of the player who asks. The mode counts them as it reacts to their events.
type Help interface {
	// AllowHint and AllowShuffle may find that none is needed after all.
	AllowHint(s *State) (needed bool, err error)
	AllowShuffle(s *State, asker PlayerID, now Time) (needed bool, err error)

	// HintFor says whom a hint is for, and leaves the pair to be filled in.
	HintFor(s *State, asker PlayerID) Hinted
}

// solverBudget is in steps, and takes a few tens of milliseconds.
const solverBudget = 400_000

func (s *State) helpFor(id PlayerID) (*Player, Help, error) {
	p, err := s.PlayerAtBoard(id)
	if err != nil {
		return nil, nil, err
	}
	help := s.RoundMode().Help
	if help == nil {
		return nil, nil, errNoHelp
	}
	return p, help, nil
}

// Hint asks for a pair to be shown, unless the last hint still holds.
type Hint struct {
	Player PlayerID
}

func (c Hint) Decide(s *State, _ Moment) ([]Fact, error) {
	p, help, err := s.helpFor(c.Player)
	if err != nil {
		return nil, err
	}
	board := s.Round.BoardOf(p.ID)
	if board.IsOpen(p.Hint) {
		return nil, nil
	}
	if needed, err := help.AllowHint(s); !needed {
		return nil, err
	}
	if board.Stuck() {
		return nil, errStuck
	}

	hint := help.HintFor(s, p.ID)
	// Best is a pair after which the board can still be cleared.
	order, err := board.Solve(solverBudget)
	hint.Outlook = outlookOf(err)
	if err == nil {
		hint.Pair = Pair(order[0])
	} else {
		hint.Pair = board.SomeOpenPairs()[0]
	}
	return []Fact{hint}, nil
}

// Hinted shows a pair.
type Hinted struct {
	Pair
	Player  PlayerID `json:"player,omitzero"` // whose hint it is, if not everyone's
	By      PlayerID `json:"by,omitzero"`     // who spent a shared hint on it
	Outlook outlook  `json:"clearable,omitzero"`
}

func (Hinted) Type() string { return "hinted" }

func (f Hinted) Apply(s *State, _ Time) error {
	if f.Player == "" {
		return nil
	}
	return s.Update(f.Player, func(p *Player) { p.Hint = &f.Pair })
}
