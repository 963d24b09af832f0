package game

const Countdown = countdown
const GuestIdleAfter = guestIdleAfter
const HostGrace = hostGrace
const KeptChatLines = keptChatLines
const SeatGrace = seatGrace

var NameText = nameText
