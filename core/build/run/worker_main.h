#pragma once

#include "core/build/run/processor.h"

namespace kiln {

/// The life of kiln-worker: it takes jobs from a Worker, over its standard streams, until that closes
/// them or dies. Then it kills itself and whatever it started.
int runWorker(const Processors &processors);

} // namespace kiln
