package family

const HintAfter = hintAfter
const StrayedAfter = strayedAfter
