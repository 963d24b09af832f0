package solo

const MaxShuffles = maxShuffles
