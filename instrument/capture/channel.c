#include "channel.h"

#include <endian.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

struct channel {
  pthread_mutex_t lock;
  bool tried;
  bool connected;
  int socket;
  size_t buffered;
  char buffer[4096];
};

struct channel control = {.lock = PTHREAD_MUTEX_INITIALIZER};
struct channel checks = {.lock = PTHREAD_MUTEX_INITIALIZER};

static struct sockaddr_un address = {.sun_family = AF_UNIX};

static void disconnect(struct channel *channel) {
  if (channel->connected) close(channel->socket);
  channel->connected = false;
}

static void transfer(struct channel *channel, char *bytes, size_t size, bool sending) {
  while (size > 0 && channel->connected) {
    ssize_t done = sending ? send(channel->socket, bytes, size, MSG_NOSIGNAL)
                           : recv(channel->socket, bytes, size, 0);
    if (done > 0) {
      bytes += done;
      size -= done;
    } else if (done == 0 || errno != EINTR) {
      disconnect(channel);
    }
  }
}

static void flush(struct channel *channel) {
  transfer(channel, channel->buffer, channel->buffered, true);
  channel->buffered = 0;
}

static void put(struct channel *channel, const void *bytes, size_t size) {
  if (size > sizeof channel->buffer - channel->buffered) {
    flush(channel);
    transfer(channel, (char *)bytes, size, true);
  } else if (size > 0) {
    memcpy(channel->buffer + channel->buffered, bytes, size);
    channel->buffered += size;
  }
}

static void connect_once(struct channel *channel) {
  if (channel->tried) return;
  channel->tried = true;
  channel->socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
  channel->connected = channel->socket >= 0;
  if (TEMP_FAILURE_RETRY(connect(channel->socket, (struct sockaddr *)&address, sizeof address))) {
    disconnect(channel);
  }
  put_number(channel, getpid());
  put_text(channel, getenv("XDG_CACHE_HOME"));
  put_text(channel, getenv("HOME"));
}

// A forked child makes connections of its own.
static void forget_parent(void) {
  disconnect(&control);
  disconnect(&checks);
  control = checks = (struct channel){.lock = PTHREAD_MUTEX_INITIALIZER};
}

bool channels_open(void) {
  const char *path = getenv("BARDIAG_EXEC_SOCKET");
  if (!path || strlen(path) >= sizeof address.sun_path) return false;
  strcpy(address.sun_path, path);
  pthread_atfork(NULL, NULL, forget_parent);
  connect_once(&control);
  flush(&control);
  return control.connected;
}

void begin(struct channel *channel, const char *message) {
  pthread_mutex_lock(&channel->lock);
  connect_once(channel);
  put_text(channel, message);
}

void end(struct channel *channel) {
  flush(channel);
  pthread_mutex_unlock(&channel->lock);
}

void put_number(struct channel *channel, uint64_t number) {
  uint64_t big_endian = htobe64(number);
  put(channel, &big_endian, sizeof big_endian);
}

void put_sizes(struct channel *channel, const size_t *sizes, size_t count) {
  put_number(channel, sizes ? count : 0);
  for (size_t i = 0; sizes && i < count; i++) put_number(channel, sizes[i]);
}

void put_bytes(struct channel *channel, const void *bytes, size_t size) {
  put_number(channel, bytes ? size : 0);
  if (bytes) put(channel, bytes, size);
}

void put_text(struct channel *channel, const char *text) {
  put_bytes(channel, text, text ? strlen(text) : 0);
}

void give_text(struct channel *channel, char *text) {
  put_text(channel, text);
  free(text);
}

uint64_t get_number(struct channel *channel) {
  uint64_t big_endian = 0;
  flush(channel);
  transfer(channel, (char *)&big_endian, sizeof big_endian, false);
  return channel->connected ? be64toh(big_endian) : 0;
}

char *get_text(struct channel *channel) {
  size_t size = get_number(channel);
  char *text = allocate(size + 1);
  transfer(channel, text, size, false);
  return text;
}
