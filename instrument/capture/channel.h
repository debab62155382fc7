// Messages to bardiag, whose Conversation class lists them. A number is 8 bytes, big-endian; bytes
// and lists follow their length. Once bardiag is gone, nothing is sent and every answer is zero.
#ifndef BARDIAG_CHANNEL_H
#define BARDIAG_CHANNEL_H

#include "layer.h"

struct channel;

// The program's own threads use `control`, so that a long check on `checks` does not hold them up.
extern struct channel control, checks;

// False if this process does not run under bardiag.
bool channels_open(void);

// The channel belongs to the calling thread from begin() to end().
void begin(struct channel *channel, const char *message);
void end(struct channel *channel);

void put_number(struct channel *channel, uint64_t number);
void put_sizes(struct channel *channel, const size_t *sizes, size_t count);
void put_bytes(struct channel *channel, const void *bytes, size_t size);
void put_text(struct channel *channel, const char *text);

// As put_text, and frees the text.
void give_text(struct channel *channel, char *text);

uint64_t get_number(struct channel *channel);
char *get_text(struct channel *channel);

#endif
