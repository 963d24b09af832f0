package game

const (
	Countdown      = countdown
	GuestIdleAfter = guestIdleAfter
	HostGrace      = hostGrace
	KeptChatLines  = keptChatLines
	SeatGrace      = seatGrace
)

var (
	Declared   = declared
	NameText   = nameText
	Outlooks   = []outlook{clearable, unclearable, undecided}
	Phases     = phases
	PublicPart = publicPart
)

type (
	AvatarName = avatarName
	ChatLine   = chatLine
	Outlook    = outlook
	Photo      = photo
	Preview    = preview
	Reacted    = reacted
	Watcher    = watcher
)
