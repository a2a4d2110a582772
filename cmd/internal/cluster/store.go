package cluster

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/halfcourt-rl/halfcourt/internal/parallel"
)

const (
	maxObjectSize = 512 << 20
	// maxChunkSize is the client's own default, which it keeps even where the server takes less.
	maxChunkSize = 128 << 10
	// failureKey, in the metadata of a result, holds why there is none.
	failureKey = "failure"
)

func inputName(digest string) string             { return "inputs/" + digest }
func (c *Cluster) resultName(id string) string   { return "results/" + c.tag + "/" + id }
func (c *Cluster) snapshotName(id string) string { return "snapshots/" + c.tag + "/" + id }
func (c *Cluster) tallyName(id string) string    { return "tries/" + c.tag + "/" + id }

// find returns nil for an object that is not there.
func (c *Cluster) find(ctx context.Context, name string) (info *jetstream.ObjectInfo, err error) {
	err = c.link.insist(ctx, 0, func(ctx context.Context) error {
		if info, err = c.store.GetInfo(ctx, name); errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil
		}
		return err
	})
	return info, err
}

// download returns nil for an object that has gone since it was found.
func (c *Cluster) download(ctx context.Context, info *jetstream.ObjectInfo) (data []byte, err error) {
	if info.Size > maxObjectSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", info.Name, maxObjectSize>>20)
	}
	err = c.link.insist(ctx, int(info.Size), func(ctx context.Context) error {
		// A read that waits for a chunk heeds its context's deadline, but not its end.
		data, err = parallel.Await(ctx, 0, func() ([]byte, error) { return c.store.GetBytes(ctx, info.Name) })
		if errors.Is(err, jetstream.ErrObjectNotFound) {
			return nil
		}
		return err
	})
	return data, err
}

// get returns nil for an object that is not there.
func (c *Cluster) get(ctx context.Context, name string) ([]byte, error) {
	info, err := c.find(ctx, name)
	if info == nil || err != nil {
		return nil, err
	}
	return c.download(ctx, info)
}

// upload returns the request that stores an object.
func (c *Cluster) upload(name string, data []byte, metadata map[string]string) func(context.Context) error {
	return func(ctx context.Context) error {
		chunks := &jetstream.ObjectMetaOptions{ChunkSize: uint32(min(maxChunkSize, c.link.MaxPayload()/2))} // Headers count too.
		_, err := c.store.Put(ctx, jetstream.ObjectMeta{Name: name, Metadata: metadata, Opts: chunks}, bytes.NewReader(data))
		return err
	}
}

// removal returns the request that deletes an object, if it is there.
func (c *Cluster) removal(name string) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := c.store.Delete(ctx, name); !errors.Is(err, jetstream.ErrObjectNotFound) {
			return err
		}
		return nil
	}
}
