#pragma once

#include "core/build/plan/survey.h"
#include "core/release/publish/review.h"

// These fill in each PackageReview::resources. An archive that cannot be read gets a warning.
namespace kiln {

/// For packages that were just built. A cause comes from the database's record of the run that made
/// the published data, so it is exact where that data was once built here.
void listChanges(Review &review, Survey &survey, const Monitor &monitor, Diagnostics &warnings);

/// For archives of an earlier version, which `origin` names.
void listChanges(Review &review, const Platforms &platforms, const QString &origin, const Monitor &monitor,
                 Diagnostics &warnings);

} // namespace kiln
