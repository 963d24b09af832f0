package bot

const MaxBots = maxBots

var EasyPair = easyPair
var LatestAim = latestAim
