typedef float real, *real_pointer, real_pair[2];
typedef float4 colour;
typedef struct node { struct node *next; union { int i; float f; }; const int id; } node;
struct __attribute__((packed)) wire { char tag; int value; } __attribute__((aligned(2)));
enum mode { OFF, ON = 4, AUTO, };
__constant int table[2][2] = { {1, 2}, [1] = {3, 4} }, single = 5;
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST;
_Static_assert(sizeof(int) == 4, "int");
static inline __attribute__((overloadable)) real twice(real);
int (*rows(int (*all)[4]))[4] { return all; }
struct wire wire_of(int value) { return (struct wire){ .value = value }; }

int shadows(int real)
{
    int colour = 2;
    real * colour;
    { typedef long real; real * pointer = 0; }
    for (int node = 0; node < 2; node++) real += node;
    node list;
    return (real) + list.id;
}

kernel_exec(4, int2) void hinted(global int *out) { *out = 0; }

__kernel __attribute__((reqd_work_group_size(2 * 4, ON, sizeof(short)))) void
forms(__global real *restrict out, __read_only image2d_t image, vendor_handle_t handle)
{
    colour c = (colour)(1.f, (float2)(2.f), 3.f).wzyx;
    unsigned long int wide = sizeof(real_pair) + sizeof c + vec_step(colour) + __alignof__(node);
    __typeof__(c.lo) low = c.s01;
    int value = ({ int t = wide ?: 1; t + 1; }), digraphs<:2:> = <% 1, 2 %>;
    int (^next)(int) = ^(int x) { return x + value; };
    value = _Generic(low, float2: 1, default: 0) + __builtin_astype(c.x, int);
    __asm__ __volatile__("mov.u32 %0, %1;" : "=r"(value) : "r"(value + 1) : "memory");
    __attribute__((opencl_unroll_hint(2))) while (value--) continue;
    switch (value) case 1 ... 3: default: again: if (value++) goto again; else break;
#pragma unroll
    do { __attribute__((unused)); } while (0);
    printf("%d" "\n", __extension__ value);
}
