package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// clusterReplicas is the fewest copies that outlast the loss of a server. Two would need both.
	clusterReplicas = 3
	// The most and the least bytes that are reserved, where an account demands a size.
	queueBytes, storeBytes, leastBytes = 64 << 20, 8 << 30, 64 << 10

	// The client has no names for these codes of the server.
	codeClusterUnavailable jetstream.ErrorCode = 10008
	codeStreamOffline      jetstream.ErrorCode = 10118
)

type resources struct {
	queue    jetstream.Stream
	consumer jetstream.Consumer
	store    jetstream.ObjectStore
}

// provide leaves what exists as it is, so that an operator can change its replicas and limits.
func (c *Cluster) provide(ctx context.Context) (r resources, err error) {
	ctx, cancel := c.link.within(ctx, patience)
	defer cancel()
	if r.queue, err = c.js.Stream(ctx, queueName); errors.Is(err, jetstream.ErrStreamNotFound) {
		err = c.create(ctx, queueBytes, 16, func(replicas int, size int64) (err error) {
			r.queue, err = c.js.CreateStream(ctx, jetstream.StreamConfig{
				Name: queueName, Subjects: []string{"halfcourt.jobs.>"}, Retention: jetstream.WorkQueuePolicy, MaxAge: retention / 2,
				Replicas: replicas, MaxBytes: size, Discard: jetstream.DiscardNew,
			})
			if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) { // Another process was quicker.
				r.queue, err = c.js.Stream(ctx, queueName)
			}
			return err
		})
	}
	if err != nil {
		return r, err
	}
	if r.store, err = c.js.ObjectStore(ctx, bucketName); errors.Is(err, jetstream.ErrBucketNotFound) {
		err = c.create(ctx, storeBytes, 2, func(replicas int, size int64) (err error) {
			r.store, err = c.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{Bucket: bucketName, TTL: retention, Replicas: replicas, MaxBytes: size})
			if errors.Is(err, jetstream.ErrBucketExists) {
				r.store, err = c.js.ObjectStore(ctx, bucketName)
			}
			return err
		})
	}
	if err != nil {
		return r, err
	}
	name := "workers-" + c.tag
	if r.consumer, err = r.queue.Consumer(ctx, name); errors.Is(err, jetstream.ErrConsumerNotFound) {
		r.consumer, err = r.queue.CreateConsumer(ctx, jetstream.ConsumerConfig{
			Durable: name, FilterSubject: c.jobSubject("*"), Metadata: map[string]string{buildKey: c.options.build},
			AckPolicy: jetstream.AckExplicitPolicy, AckWait: cmp.Or(c.options.Lease, defaultLease),
			MaxAckPending: -1, MaxWaiting: maxIdleSlots, InactiveThreshold: retention,
		})
		if errors.Is(err, jetstream.ErrConsumerExists) {
			r.consumer, err = r.queue.Consumer(ctx, name)
		}
	}
	return r, err
}

// create makes a stream with replicas if the server takes them. It sets no size unless the account demands one, and then
// at most one part in some of the account's storage. Clients are not told what the servers have, so it asks for less until they agree.
func (c *Cluster) create(ctx context.Context, most, parts int64, request func(replicas int, size int64) error) error {
	account, err := c.js.AccountInfo(ctx)
	if err != nil {
		return err
	}
	for _, replicas := range []int{clusterReplicas, 1} {
		for size := firstSize(account, replicas, most, parts); ; size /= 2 {
			err = request(replicas, size)
			if _, refused := errors.AsType[*jetstream.APIError](err); !refused || unavailable(err) {
				return err
			}
			if size/2 < leastBytes {
				break
			}
		}
	}
	return err
}

// firstSize is 0 for no limit.
func firstSize(account *jetstream.AccountInfo, replicas int, most, parts int64) int64 {
	tier, tiered := account.Tiers[fmt.Sprintf("R%d", replicas)]
	if !tiered { // Only then does each replica count against the account.
		tier, parts = account.Tier, parts*int64(replicas)
	}
	if !tier.Limits.MaxBytesRequired {
		return 0
	}
	if limit := tier.Limits.MaxStore; limit > 0 {
		most = min(most, limit/parts)
	}
	if limit := tier.Limits.StoreMaxStreamBytes; limit > 0 {
		most = min(most, limit)
	}
	return most
}

// unavailable reports whether an error of provide only means that the server is away, or that its cluster has no leader.
func unavailable(err error) bool {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.ErrorCode == codeClusterUnavailable || refusal.ErrorCode == codeStreamOffline
	}
	return errors.Is(err, context.DeadlineExceeded) || errors.Is(err, context.Canceled) || errors.Is(err, nats.ErrReconnectBufExceeded)
}
