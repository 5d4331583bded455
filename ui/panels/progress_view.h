#pragma once

#include "core/build/plan/build_request.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace kiln {

/// A bar, and in words what the workspace is doing.
class ProgressView : public QWidget
{
public:
    explicit ProgressView(Qt::Orientation orientation, QWidget *parent = nullptr);

    void showProgress(const Progress &progress);

private:
    QProgressBar *m_bar;
    QLabel *m_text;
};

} // namespace kiln
