#include "gate.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

// How long an exiting program waits for the next snapshot, which may never be made.
#define EXIT_PATIENCE_SECONDS 10

static struct state {
  pthread_mutex_t lock;
  pthread_cond_t changed;
  bool has_thread;
  bool exiting;
  size_t held;
  struct held_launch *first,
      *last;  // Those whose snapshots are complete; `first` is being checked.
} state = {.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};

static void check(const struct held_launch *launch) {
  cl_int status = launch->snapshot.status;
  int error = status == CL_SUCCESS ? snapshot_save(&launch->snapshot, launch->folder) : 0;
  begin(&checks, "check");
  put_number(&checks, launch->ticket);
  put_number(&checks, status);
  put_text(&checks, error ? strerror(error) : "");
  snapshot_describe(&launch->snapshot, &checks);
  if (get_number(&checks)) {
    // bardiag ends the program as soon as its output is safe.
    fflush(stdout);
    put_number(&checks, 0);
    get_number(&checks);
  }
  end(&checks);
}

static void *serve(void *unused) {
  pthread_mutex_lock(&state.lock);
  for (;;) {
    while (!state.first) pthread_cond_wait(&state.changed, &state.lock);
    struct held_launch *launch = state.first;
    pthread_mutex_unlock(&state.lock);
    if (launch->ticket) check(launch);
    // Nobody waits for an exiting program's last launch, and it would race with the driver's end.
    pthread_mutex_lock(&state.lock);
    bool needed = !state.exiting || state.held > 1;
    pthread_mutex_unlock(&state.lock);
    if (needed) driver.clSetUserEventStatus(launch->gate, CL_COMPLETE);
    if (needed) driver.clReleaseEvent(launch->gate);
    snapshot_free(&launch->snapshot);
    pthread_mutex_lock(&state.lock);
    state.first = launch->next;
    state.held--;
    pthread_cond_broadcast(&state.changed);
    free(launch->folder);
    free(launch);
  }
  return unused;
}

// A program may exit without waiting for its launches; they are still checked.
static void drain(void) {
  pthread_mutex_lock(&state.lock);
  state.exiting = true;
  while (state.held > 0) {
    struct timespec limit = {.tv_sec = time(NULL) + EXIT_PATIENCE_SECONDS};
    if (pthread_cond_timedwait(&state.changed, &state.lock, &limit) && !state.first) break;
  }
  state.exiting = false;
  pthread_mutex_unlock(&state.lock);
  begin(&checks, "exit");
  end(&checks);
}

static void forget_parent(void) {
  state = (struct state){.lock = PTHREAD_MUTEX_INITIALIZER, .changed = PTHREAD_COND_INITIALIZER};
}

// The program's signals must go to its own threads.
static void start_thread(void) {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  pthread_t thread;
  if (pthread_create(&thread, NULL, serve, NULL)) abort();
  pthread_detach(thread);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  pthread_atfork(NULL, NULL, forget_parent);
  atexit(drain);
  state.has_thread = true;
}

static void CL_CALLBACK on_copied(cl_event event, cl_int status, void *data) {
  (void)event;
  struct held_launch *launch = data;
  if (status < 0) launch->snapshot.status = status;
  pthread_mutex_lock(&state.lock);
  *(state.first ? &state.last->next : &state.first) = launch;
  state.last = launch;
  pthread_cond_broadcast(&state.changed);
  pthread_mutex_unlock(&state.lock);
}

void gate_hold(struct held_launch *launch) {
  pthread_mutex_lock(&state.lock);
  if (!state.has_thread) start_thread();
  state.held++;
  pthread_mutex_unlock(&state.lock);
  cl_event copied = launch->snapshot.copied;
  if (!copied) {
    on_copied(NULL, CL_COMPLETE, launch);
    return;
  }
  // The callback may free the launch, and with it the event, before the driver is done with it.
  driver.clRetainEvent(copied);
  if (driver.clSetEventCallback(copied, CL_COMPLETE, on_copied, launch) != CL_SUCCESS) abort();
  driver.clReleaseEvent(copied);
}
