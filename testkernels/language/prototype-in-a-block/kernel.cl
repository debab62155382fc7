/* The helper is declared inside its caller, and takes a row of a private array. */
__kernel void k(__global int *out)
{
    int add(int row[], int x);
    int l = get_local_id(0), rows[2][1] = {{10}, {20}};
    int odd = (out[l] + l) & 1;
    out[l] = add(rows[odd], l);
}

int add(int row[], int x)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    return row[0] + x;
}
