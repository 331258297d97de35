#pragma once

#include "lab/recorder.h"

/// The algorithms themselves. Each holds the code that the stepper shows, and does what that code says.
namespace graze {

using AlgorithmRun = Result<void>(const World& world, const TraceInput& input, Recorder& run);

AlgorithmRun traceSpan, traceBox, traceDistance, tracePixels;
AlgorithmRun traceCircles, traceCircleRect, tracePointInPolygon;
AlgorithmRun traceSat, traceMinkowski, traceGjk, traceEpa;
AlgorithmRun traceSlabs, traceRayCircle, traceSweep;
AlgorithmRun traceBroadPhase;
AlgorithmRun traceResponse;

} // namespace graze
