package hub

import (
	"io"
	"net"
	"os"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// kernel stands in for a socket's buffer: it takes so many bytes at once, and
// the rest only as the peer reads them from the pipe.
type kernel struct {
	space int
	taken string
}

func (k *kernel) tryWrite(data []byte) (int, error) {
	count := min(k.space, len(data))
	k.space -= count
	k.taken += string(data[:count])
	return count, nil
}

func withWriter(t *testing.T, space int, test func(t *testing.T, w *writer, k *kernel, peer net.Conn)) {
	synctest.Test(t, func(t *testing.T) {
		ours, peer := net.Pipe()
		defer peer.Close()
		k := &kernel{space: space}
		test(t, &writer{conn: ours, tryWrite: k.tryWrite}, k, peer)
	})
}

func read(t *testing.T, peer net.Conn, count int) string {
	data := make([]byte, count)
	_, err := io.ReadFull(peer, data)
	require.NoError(t, err)
	synctest.Wait()
	return string(data)
}

func TestFramesThatFitAreWrittenAtOnce(t *testing.T) {
	withWriter(t, 100, func(t *testing.T, w *writer, k *kernel, _ net.Conn) {
		assert.True(t, w.offer([]byte("one")))
		w.send([]byte("two"))
		assert.Equal(t, "onetwo", k.taken)
		idle := false
		w.whenIdle(func() { idle = true })
		assert.True(t, idle)
	})
}

func TestAPartialFrameIsCompletedBeforeAnythingElse(t *testing.T) {
	withWriter(t, 3, func(t *testing.T, w *writer, k *kernel, peer net.Conn) {
		assert.True(t, w.offer([]byte("first")))
		k.space = 100
		assert.False(t, w.offer([]byte("skipped")))
		w.send([]byte("ping"))
		idle := 0
		w.whenIdle(func() { idle++ })
		assert.Equal(t, "st", read(t, peer, 2))
		assert.Zero(t, idle)
		assert.Equal(t, "ping", read(t, peer, 4))
		assert.Equal(t, 1, idle)
		assert.True(t, w.offer([]byte("next")))
		assert.Equal(t, "firnext", k.taken)
	})
}

func TestAPeerThatLetsTooMuchPileUpIsCutOff(t *testing.T) {
	withWriter(t, 0, func(t *testing.T, w *writer, _ *kernel, _ net.Conn) {
		w.send(make([]byte, maxQueuedBytes-1))
		w.send([]byte("x"))
		assert.False(t, w.isFinished())
		w.send([]byte("x"))
		assert.True(t, w.isFinished())
		_, err := w.conn.Read(make([]byte, 1))
		assert.ErrorIs(t, err, os.ErrDeadlineExceeded, "the reader is woken")
	})
}

func TestNothingFollowsTheLastFrame(t *testing.T) {
	withWriter(t, 100, func(t *testing.T, w *writer, k *kernel, _ net.Conn) {
		w.send([]byte("data"))
		w.finish([]byte("bye"))
		w.finish([]byte("again"))
		w.send([]byte("late"))
		assert.Equal(t, "databye", k.taken)
	})
}

func TestAStalledPeerIsGivenUpAfterTheLastFrame(t *testing.T) {
	withWriter(t, 0, func(t *testing.T, w *writer, _ *kernel, peer net.Conn) {
		w.send([]byte("data"))
		w.finish([]byte("bye"))
		assert.Equal(t, "datab", read(t, peer, 5))
		_, err := w.conn.Read(make([]byte, 1))
		require.ErrorIs(t, err, os.ErrDeadlineExceeded)
		synctest.Wait()
		assert.Zero(t, w.backlog)
	})
}

func TestAFailedWriteFinishesTheWriter(t *testing.T) {
	withWriter(t, 0, func(t *testing.T, w *writer, _ *kernel, _ net.Conn) {
		w.tryWrite = func([]byte) (int, error) { return 0, io.ErrClosedPipe }
		w.send([]byte("data"))
		assert.True(t, w.isFinished())
	})
}

func TestWithoutRawWritesASmallBacklogIsNotFallingBehind(t *testing.T) {
	withWriter(t, 0, func(t *testing.T, w *writer, _ *kernel, peer net.Conn) {
		w.tryWrite = nonBlockingWrite(w.conn)
		assert.True(t, w.offer([]byte("one")))
		assert.True(t, w.offer([]byte("two")))
		assert.Equal(t, "onetwo", read(t, peer, 6))
		assert.True(t, w.offer(make([]byte, fallbackSlack+1)))
		assert.False(t, w.offer([]byte("skipped")))
	})
}
