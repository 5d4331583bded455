#pragma once

#include "ui/sizes/size_model.h"

#include <QListWidget>

namespace kiln::sizes {

/// A card for each package of a report, in its order: size, growth, and a gauge of its budget.
class PackageCards : public QListWidget
{
public:
    explicit PackageCards(QWidget *parent = nullptr);

    void setReport(const ReportPtr &report);

private:
    class Delegate;

    ReportPtr m_report;
};

} // namespace kiln::sizes
