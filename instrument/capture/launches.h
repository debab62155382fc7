#ifndef BARDIAG_LAUNCHES_H
#define BARDIAG_LAUNCHES_H

#include "layer.h"

// Tells bardiag of a launch that a command buffer makes, out of the layer's reach.
void announce_recorded_launch(cl_kernel handle, cl_device_id device);

#endif
