/* A trailing comment says what the analysis must find on its line: a site or loop that votes, one
   that does not, a site that compares its arguments, or a read that is watched. */
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)
#define L ((int)get_local_id(0))

kernel void reduction(local int *t) {
    for (int s = get_local_size(0) / 2; s > 0; s >>= 1) { // no-vote
        if (L < s) t[L] += t[L + s];
        SYNC; // no-vote
    }
}

kernel void one_vote_stands_for_later_sites(int n) {
    if (get_global_id(0) >= n) return;
    SYNC; // vote
    for (int i = 0; i < n; i++) // no-vote
        SYNC; // no-vote
    for (int i = 0; i < n; i++) // vote
        if (i == 3)
            SYNC; // no-vote
}

kernel void reused_counter(global int *out, int n) {
    int i;
    for (i = L; i < n; i += 64) out[i] = 0;
    if (i > 3)
        SYNC; // vote
    for (i = 0; i < n; i++) // no-vote
        SYNC; // no-vote
}

kernel void branches_that_meet_again(int n) {
    int x = n, y = n;
    if (L) x = 1;
    if (n) y = 2; else y = 3;
    if (y)
        SYNC; // no-vote
    if (x)
        SYNC; // vote
    SYNC; // no-vote
}

kernel void values_that_leave_a_ragged_loop(int n) {
    int found = 0, i;
    for (i = 0; i < n; i++) { // vote
        if (n == 99)
            SYNC; // vote
        if (i == L) { found = i; break; }
    }
    if (found)
        SYNC; // vote
    if (i)
        SYNC; // vote
    if (n)
        SYNC; // no-vote
}

kernel void carried_round_a_loop(int n) {
    int a = 0, b = 0, c = 0;
    for (int i = 0; i < n; i++) { // no-vote
        SYNC; // no-vote
        if (c)
            SYNC; // vote
        c = b; b = a; a = L;
    }
}

void set(int *p) { *p = L; }

kernel void partial_writes_and_escapes(int n) {
    int4 v = n;
    int a[2] = {n, n}, b[2] = {n, n}, c[2] = {n, n}, x = n, y = n;
    v.hi = L; a[L & 1] = 0; b[1] = 0; set(c); set(&x);
    L && (y = 0);
    if (v.x) SYNC; // vote
    if (a[0]) SYNC; // vote
    if (b[0]) SYNC; // no-vote
    if (c[0]) SYNC; // vote
    if (x) SYNC; // vote
    if (y) SYNC; // vote
}

int half_of(int x) { if (x < 0) return 0; return x / 2; }
int first_or(int x) { if (L == 0) return 0; return x; }
void rounds(int n) {
    while (n--) // no-vote
        SYNC; // no-vote
}
void ragged_rounds(int n) {
    while (n--) // vote
        SYNC; // vote
}

kernel void helpers(int n) {
    rounds(half_of(n));
    ragged_rounds(n);
    ragged_rounds(first_or(n));
}

int at(global int *p, int i) { return p[i]; }
void clear(global int *p) { p[0] = 0; }

kernel void loads(global int *read, global int *written, constant int *table, local int *t) {
    global int *alias = written + 1;
    if (table[1] + at(read, get_group_id(0))) SYNC; // no-vote
    if (read[L]) SYNC; // vote
    int a = written[0]; // watch
    int b = t[2]; // watch
    int c = t[3];
    int d = t[L];
    if (a + b + d) SYNC; // vote
    t[L] = 0;
    clear(alias + c);
}

kernel void arguments(global int *g, local int *t, int n) {
    barrier(n ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE); // no-vote
    barrier(L ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE); // compare
    event_t e = async_work_group_copy(t, g + n * get_group_id(0), n, 0); // no-vote
    wait_group_events(1, &e); // no-vote
    async_work_group_copy(t + L, g, n, 0); // compare
    int sum = work_group_reduce_add(L); // no-vote
    int part = work_group_scan_inclusive_add(n); // no-vote
    if (sum) SYNC; // no-vote
    if (part) SYNC; // vote
}

int peek(local int *p) { return *p; } // watch
int fenced(local int *p) { SYNC; int v = *p; SYNC; return v; } // no-vote
void wait_first(void) { SYNC; } // vote
void poke(local int *p) { atomic_inc(p); }

kernel void local_flags(local int *t) {
    local int flag, other, pointed;
    local int *p = &pointed;
    flag = other = *p = L;
    SYNC; // no-vote
    t[L] = other = 1;
    if (flag)
        SYNC; // no-vote
    SYNC; // no-vote
    if (fenced(t + 1))
        SYNC; // no-vote
    SYNC; // no-vote
    int a = pointed; // watch
    poke(t);
    SYNC; // vote
    if (L) flag = 2;
    int b = flag; // watch
    wait_first();
    int c = peek(p);
    if (a + b + c)
        SYNC; // vote
    pointed = 0;
}
