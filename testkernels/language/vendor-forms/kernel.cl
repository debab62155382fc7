/* Attributes, prototypes, enums, typedef names reused as variables, and the two-operand ?:. */
typedef int count __attribute__((aligned(4)));
enum side { LEFT = -1, RIGHT = 1 };
static inline __attribute__((always_inline)) int shift(__local int *restrict, enum side);

__kernel __attribute__((vec_type_hint(int))) void k(__global int *restrict out)
{
    __local int t[8] __attribute__((aligned(32)));
    count l = get_local_id(0);
    t[l] = l ?: 0x10;
    {
        int count = 2;
        out[l] = count * shift(t, RIGHT) + ((int4)(1, (int2)(2, 3), 4)).s3210.odd.x;
    }
}

static inline int shift(__local int *restrict t, enum side to)
{
    (void)barrier(CLK_LOCAL_MEM_FENCE);
    return t[(get_local_id(0) + to) & 7];
}
