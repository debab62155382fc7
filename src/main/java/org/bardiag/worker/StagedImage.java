package org.bardiag.worker;

import java.util.List;
import org.bardiag.launch.Argument;
import org.jocl.CL;
import org.jocl.cl_image_desc;
import org.jocl.cl_image_format;
import org.jocl.cl_mem;

/** An image whose pixels come and go through a buffer, and so move like any other contents. */
final class StagedImage {
  private static final long[] ORIGIN = {0, 0, 0};

  final cl_mem handle;

  private final Context context;
  private final cl_mem pixels;
  private final boolean sharesPixels;
  private final long[] region;

  StagedImage(Context context, Argument.Image image, cl_mem pixels) {
    this.context = context;
    this.pixels = pixels;
    sharesPixels = image.imageType() == CL.CL_MEM_OBJECT_IMAGE1D_BUFFER;
    region = new long[] {1, 1, 1};
    int dimensions = 0;
    for (long size : image.extent()) {
      if (size > 0) {
        region[dimensions++] = size;
      }
    }
    handle = create(image);
  }

  void upload() {
    if (!sharesPixels) {
      Errors.check(
          CL.clEnqueueCopyBufferToImage(
              context.queue, pixels, handle, 0, ORIGIN, region, 0, null, null),
          "clEnqueueCopyBufferToImage");
    }
  }

  void download() {
    if (!sharesPixels) {
      Errors.check(
          CL.clEnqueueCopyImageToBuffer(
              context.queue, handle, pixels, ORIGIN, region, 0, 0, null, null),
          "clEnqueueCopyImageToBuffer");
    }
  }

  @SuppressWarnings("deprecation") // OpenCL 1.1 has only the old calls.
  private cl_mem create(Argument.Image image) {
    cl_image_format format = new cl_image_format();
    format.image_channel_order = image.channelOrder();
    format.image_channel_data_type = image.channelType();
    cl_image_format[] formats = {format};
    long flags = CL.CL_MEM_READ_WRITE;
    int[] status = {0};
    cl_mem created;
    if (context.info.isAtLeast(1, 2)) {
      created = CL.clCreateImage(context.handle, flags, format, describe(image), null, status);
    } else if (image.imageType() == CL.CL_MEM_OBJECT_IMAGE3D) {
      created =
          CL.clCreateImage3D(
              context.handle, flags, formats, region[0], region[1], region[2], 0, 0, null, status);
    } else {
      created =
          CL.clCreateImage2D(context.handle, flags, formats, region[0], region[1], 0, null, status);
    }
    Errors.check(status[0], "clCreateImage");
    return created;
  }

  private cl_image_desc describe(Argument.Image image) {
    List<Long> extent = image.extent();
    cl_image_desc description = new cl_image_desc();
    description.image_type = image.imageType();
    description.image_width = extent.get(0);
    description.image_height = extent.get(1);
    description.image_depth = extent.get(2);
    description.image_array_size = extent.get(3);
    description.buffer = sharesPixels ? pixels : null;
    return description;
  }
}
