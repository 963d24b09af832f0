// Package engine is the board of Lianliankan: which two tiles a line can join,
// where tiles fall, how to deal a board that can be cleared, how to clear one,
// and how a board is written as text.
//
// It must not know about players, rooms, clocks or networks. It has no
// randomness of its own: a seed comes in, and work is limited in steps, so the
// same call gives the same answer on every machine.
package engine
