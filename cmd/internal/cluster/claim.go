package cluster

import (
	"context"
	"crypto/rand"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// The server delivers a job again whenever its lease runs out, which an outage does to every running job.
// So a slot asks whether another has the job before it starts, and tries are counted here, not by deliveries.

// answerTime is how long a slot listens for another that has its job.
const answerTime = 250 * time.Millisecond

// The metadata of a job's tally.
const (
	queuedKey = "queued"
	triesKey  = "tries"
	freeKey   = "free"
)

// claim is a slot's hold on one entry of the queue.
type claim struct {
	*Cluster
	id       string
	delivery *jetstream.MsgMetadata
	// token decides between two slots that ask at once.
	token   string
	granted atomic.Bool
	answers *nats.Subscription
}

// newClaim answers for the job until release.
func (c *Cluster) newClaim(id string, delivery *jetstream.MsgMetadata) (_ *claim, err error) {
	held := &claim{Cluster: c, id: id, delivery: delivery, token: rand.Text()}
	held.answers, err = c.link.Subscribe(held.subject(), func(question *nats.Msg) {
		if asker := string(question.Data); asker != held.token && (held.granted.Load() || held.token < asker) {
			_ = question.Respond(nil) // It is asked again.
		}
	})
	return held, err
}

func (c *claim) subject() string {
	return fmt.Sprintf("halfcourt.claims.%s.%s.%d", c.tag, c.id, c.delivery.Sequence.Stream)
}

func (c *claim) release() { _ = c.answers.Unsubscribe() } // It fails only if it is released already.

// contested reports whether another slot has the job. After an outage, it gives that slot half a lease to be back too.
func (c *claim) contested(ctx context.Context) (bool, error) {
	// Not an inbox, to which the documented permissions let no client publish.
	replies, err := c.link.SubscribeSync("halfcourt.answers." + c.token)
	if err != nil {
		return false, err
	}
	defer func() { _ = replies.Unsubscribe() }()
	for ctx.Err() == nil {
		asked := time.Now()
		sent := c.link.PublishRequest(c.subject(), replies.Subject, []byte(c.token)) == nil
		waiting, cancel := context.WithTimeout(ctx, answerTime)
		_, err := replies.NextMsgWithContext(waiting)
		if err != nil {
			<-waiting.Done()
		}
		cancel()
		if err == nil {
			return true, nil
		}
		// Silence counts only if the server was listening.
		if sent && c.link.connectedBefore(asked.Add(-c.lease/2)) && c.link.FlushTimeout(patience) == nil {
			if waiting, _, _ := replies.Pending(); waiting == 0 {
				return false, nil
			}
		}
	}
	return false, ctx.Err()
}

// tally is what the store knows of an entry of the queue. Its first try is not written, which spares most jobs the traffic.
type tally struct {
	tries int
	// free tells that the last slot let the job go, so that none need be asked.
	free bool
}

// entry tells this entry from an earlier one of the same job, whose tries do not count.
func (c *claim) entry() string { return strconv.FormatInt(c.delivery.Timestamp.UnixNano(), 10) }

func (c *claim) readTally(ctx context.Context) (tally, error) {
	if c.delivery.NumDelivered == 1 {
		return tally{}, nil
	}
	info, err := c.find(ctx, c.tallyName(c.id))
	if err != nil || info == nil || info.Metadata[queuedKey] != c.entry() {
		return tally{tries: 1}, err
	}
	tries, _ := strconv.Atoi(info.Metadata[triesKey])
	return tally{tries, info.Metadata[freeKey] == "true"}, nil
}

// tallyUpload returns the request that stores a tally.
func (c *claim) tallyUpload(t tally) func(context.Context) error {
	return c.upload(c.tallyName(c.id), nil, map[string]string{queuedKey: c.entry(), triesKey: strconv.Itoa(t.tries), freeKey: strconv.FormatBool(t.free)})
}

// begin returns the number of the try that may now start, or 0 if another slot has the job.
func (c *claim) begin(ctx context.Context, long bool) (try int, err error) {
	before, err := c.readTally(ctx)
	if err != nil {
		return 0, err
	}
	again := c.delivery.NumDelivered > 1
	// A server that has crashed may have forgotten a delivery. A second copy of a short job costs less than the wait.
	forgotten := long && c.link.recentlyBack(c.lease/2)
	if again && !before.free || !again && forgotten {
		if taken, err := c.contested(ctx); taken || err != nil {
			return 0, err
		}
	}
	c.granted.Store(true)
	if try = before.tries + 1; again && c.link.insist(ctx, 0, c.tallyUpload(tally{tries: try})) != nil {
		try = int(c.delivery.NumDelivered) // With a full store, a job that kills its workers must still end.
	}
	return try, ctx.Err()
}
