package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// windowsAddressInUse is WSAEADDRINUSE, which is not syscall.EADDRINUSE there.
const windowsAddressInUse = syscall.Errno(10048)

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, explainListen(err, flag, address)
	}
	return listener, nil
}

func explainListen(err error, flag, address string) error {
	host, port, _ := net.SplitHostPort(address) // the flag has been checked
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		number, _ := strconv.Atoi(port)
		if number == 80 || number == 443 { // which the authority and browsers expect
			return fmt.Errorf("port %s is already in use, perhaps by nginx, Apache, Caddy or another lianlian\n"+
				"Stop that program, which sudo ss -ltnp names. To keep it, leave out --domain and %s, and have it proxy to lianlian", port, flag)
		}
		return fmt.Errorf("port %s is already in use, perhaps by another lianlian\nStop that program, or choose another port with %s %s",
			port, flag, net.JoinHostPort(host, strconv.Itoa(number+1)))
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("this user may not open port %s\n"+
			"Allow it with sudo setcap cap_net_bind_service=+ep on this program, or install the package, whose service may. "+
			"Or choose a port above 1023 with %s", port, flag)
	}
	return fmt.Errorf("%s %s: %w", flag, address, err)
}

func boundTo(listener net.Listener) netip.AddrPort { return listener.Addr().(*net.TCPAddr).AddrPort() }

// localAddress returns the loopback host and port of a listener, if it has one.
func localAddress(bound netip.AddrPort) (string, bool) {
	ip := bound.Addr().Unmap()
	if ip.IsUnspecified() || ip == netip.AddrFrom4([4]byte{127, 0, 0, 1}) {
		return fmt.Sprintf("localhost:%d", bound.Port()), true
	}
	return netip.AddrPortFrom(ip, bound.Port()).String(), ip.IsLoopback()
}

// homeAddress returns where a phone on the same network reaches a listener. It
// looks each time, because a laptop changes networks.
func homeAddress(bound netip.AddrPort) (netip.AddrPort, bool) {
	ip := bound.Addr().Unmap()
	if ip.IsUnspecified() {
		ip = likeliestHome(networkAddresses())
	}
	return netip.AddrPortFrom(ip, bound.Port()), ip.IsValid() && !ip.IsLoopback()
}

// A networkAddress is one IPv4 address of one of this machine's interfaces.
type networkAddress struct {
	iface string
	ip    netip.Addr
}

func networkAddresses() []networkAddress {
	var found []networkAddress
	interfaces, _ := net.Interfaces() // with none, there is no address to offer
	for _, iface := range interfaces {
		if iface.Flags&net.FlagRunning == 0 || iface.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := iface.Addrs()
		for _, address := range addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if ip := prefix.Addr(); err == nil && ip.Is4() && ip.IsGlobalUnicast() {
				found = append(found, networkAddress{iface.Name, ip})
			}
		}
	}
	return found
}

// virtualInterfaces begin the names of networks that no phone is on: those of
// containers, virtual machines and VPNs.
var virtualInterfaces = []string{
	"docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge",
	"vmnet", "vmware", "vboxnet", "virtualbox", "tailscale", "zt", "wg", "tun", "utun", "tap",
}

var usualHomeNetwork = netip.MustParsePrefix("192.168.0.0/16")

// likeliestHome returns the zero Addr if no address could be the one.
func likeliestHome(addresses []networkAddress) netip.Addr {
	addresses = slices.DeleteFunc(slices.Clone(addresses), networkAddress.virtual)
	if len(addresses) == 0 {
		return netip.Addr{}
	}
	return slices.MinFunc(addresses, func(a, b networkAddress) int { return cmp.Compare(a.rank(), b.rank()) }).ip
}

func (a networkAddress) virtual() bool {
	return hasAnyPrefix(strings.ToLower(a.iface), virtualInterfaces)
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// rank is lowest for the address that friends on the same network are likeliest to reach.
func (a networkAddress) rank() int {
	switch {
	case usualHomeNetwork.Contains(a.ip):
		return 0
	case a.ip.IsPrivate():
		return 1
	}
	return 2
}
