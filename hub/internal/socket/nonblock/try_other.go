//go:build !unix

package nonblock

import "net"

// tryWriter has no write here that is sure not to block, so all goes by the backlog.
func tryWriter(net.Conn) func([]byte) int { return writeNothing }
