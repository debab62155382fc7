/* The items go many ways inside each turn, but all take the same turns. */
__kernel void k(__global int *out, __global const int *in, int extra)
{
    __local int tile[64];
    int l = get_local_id(0), v = in[get_global_id(0)], steps = 0;
    int turns = 40 + (l % 32 == 0 ? extra : 0);
    for (int turn = 0; turn < turns; turn++) {
        switch ((v + turn) % 5) {
        case 0:
            v += 3;
            break;
        case 1:
            if (l & 1) v ^= 9;
            else v += turn;
        case 2:
            for (int j = 0; j < l % 4; j++) {
                if (j == 2) break;
                v += j;
            }
            break;
        default:
            while (v > 100) v -= 37;
        }
        if (v % 7 == 0) {
            steps += 2;
        } else if (v % 3 == 0) {
            do steps++; while (steps % 4);
        }
        if (turn % 4 == 3) continue;
        tile[l] = v;
        barrier(CLK_LOCAL_MEM_FENCE);
        v += tile[63 - l] & 3;
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[get_global_id(0)] = v + steps;
}
