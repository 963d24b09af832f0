package engine

const (
	faces        = 36 // a deal's kinds are 1 to faces
	tilesPerKind = 4  // at normal difficulty, until the faces run out
)

// A Difficulty sets how many kinds a deal has: the more kinds, the fewer open
// pairs. The zero value acts as "normal".
type Difficulty string

// Difficulties returns every difficulty, the easiest first.
func Difficulties() []Difficulty { return []Difficulty{"easy", "normal", "hard"} }

// Kinds returns how many kinds share so many pairs.
func (d Difficulty) Kinds(pairs int) int {
	normal := min(faces, (2*pairs+tilesPerKind-1)/tilesPerKind)
	switch d {
	case "easy":
		return (normal + 1) / 2
	case "hard":
		return min(faces, normal*3/2)
	}
	return normal
}
