package cluster

import (
	"context"
	"net"
	"time"
)

// stopPatience is how long a process that is told to stop waits for a server that says nothing.
const stopPatience = time.Second

// dialer opens sockets that close with a context. The client blocks in reads and writes while it holds
// its lock, so nothing else frees it from a server that hangs.
type dialer struct{ open context.Context }

type socket struct {
	net.Conn
	forget func() bool
}

func (d dialer) Dial(network, address string) (net.Conn, error) {
	conn, err := (&net.Dialer{Timeout: patience}).DialContext(d.open, network, address)
	if err != nil {
		return nil, err
	}
	return &socket{conn, context.AfterFunc(d.open, func() { _ = conn.Close() })}, nil
}

func (s *socket) Close() error {
	s.forget()
	return s.Conn.Close()
}

// windDown lets the closing writes of a process that was told to stop go on only while the server answers.
func (c *Cluster) windDown() {
	for alive := true; alive; alive = pause(c.link.closed, retryPause) {
		silence := time.AfterFunc(stopPatience, c.link.giveUp)
		for _, stream := range []string{queueName, "OBJ_" + bucketName} {
			if _, err := c.js.Stream(c.link.closed, stream); err != nil {
				c.link.giveUp()
			}
		}
		silence.Stop()
	}
}
