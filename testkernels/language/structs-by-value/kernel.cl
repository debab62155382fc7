/* A struct is a kernel argument, and the parameter and result of a helper with a barrier. */
typedef struct { char tag; int rounds; float2 scale; } config_t;
struct pair { int own, other; };

struct pair swap(__local int *t, struct pair p)
{
    t[get_local_id(0)] = p.own;
    barrier(CLK_LOCAL_MEM_FENCE);
    p.other += t[get_local_id(0) ^ 1];
    barrier(CLK_LOCAL_MEM_FENCE);
    return p;
}

__kernel void k(__global int *out, config_t config)
{
    __local int t[8];
    struct pair p = {.own = get_local_id(0)};
    for (int i = 1; i < config.rounds; i++) p = swap(t, p);
    out[p.own] = swap(t, p).other * (int)config.scale.y + config.tag;
}
