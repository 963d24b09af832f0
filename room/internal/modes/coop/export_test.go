package coop

const FirstPace = firstPace
const HeadStart = headStart

var Carried = carried
var LevelsCleared = levelsCleared
var NextLevel = nextLevel
var Stock = stock
