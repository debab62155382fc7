"""Runs OpenCV operations through OpenCL, and prints a checksum of each result."""

import zlib

import cv2
import numpy as np

assert cv2.ocl.haveOpenCL() and cv2.ocl.useOpenCL(), "OpenCV has no OpenCL device"
pixels = np.random.default_rng(1).integers(0, 256, (256, 320), dtype=np.uint8)
image = cv2.UMat(pixels)
patch = cv2.UMat(pixels[:16, :16].copy())
floats = cv2.UMat(pixels[:, :256].astype(np.float32))

operations = {
    "sum": lambda: cv2.sumElems(image),
    "min and max": lambda: cv2.minMaxLoc(image)[:2],
    "mean and deviation": lambda: cv2.meanStdDev(image)[1],
    "count": lambda: cv2.countNonZero(image),
    "norm": lambda: cv2.norm(image, cv2.NORM_L1),
    "transpose": lambda: cv2.transpose(image),
    "integral": lambda: cv2.integral(image),
    "equalise": lambda: cv2.equalizeHist(image),
    "box filter": lambda: cv2.blur(image, (7, 7)),
    "Gaussian": lambda: cv2.GaussianBlur(image, (7, 7), 2),
    "median": lambda: cv2.medianBlur(image, 3),
    "erode": lambda: cv2.erode(image, np.ones((5, 5), np.uint8)),
    "pyramid": lambda: cv2.pyrDown(image),
    "template": lambda: cv2.matchTemplate(image, patch, cv2.TM_CCORR),
    "product": lambda: cv2.gemm(floats, floats, 1, None, 0),
}
for name, operation in operations.items():
    result = operation()
    result = result.get() if isinstance(result, cv2.UMat) else np.array(result)
    print(name, zlib.crc32(result.tobytes()))
