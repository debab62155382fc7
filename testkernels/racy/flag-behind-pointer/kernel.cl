/* The loop test reads a struct member through a pointer; item 0 may reset it first. */
typedef struct { int rounds, changed; } state_t;

__kernel void k(__global int *out)
{
    __local state_t states[2];
    __local state_t *state = states + 1;
    int l = get_local_id(0), passes = 0;
    do {
        if (l == 0) state->changed = 0;
        barrier(CLK_LOCAL_MEM_FENCE);
        if (l == 5 && passes < 2) state->changed = 1;
        passes++;
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (state->changed);
    out[get_global_id(0)] = passes;
}
