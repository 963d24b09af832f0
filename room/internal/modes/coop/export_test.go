package coop

const FirstHints = firstHints
const FirstPace = firstPace
const FirstShuffles = firstShuffles
const HeadStart = headStart
const ShuffleEcho = shuffleEcho

var Carried = carried
var LevelsCleared = levelsCleared
var NextLevel = nextLevel
var Stock = stock
