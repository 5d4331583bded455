#pragma once

#include "ui/previews/content/previewer.h"

namespace kiln::previews {

/// Shows shaders, strings and other text.
class TextTools : public Previewer
{
public:
    explicit TextTools(ViewOptions &options);

    [[nodiscard]] QWidget *makeView(const ContentPtr &content) override;

private:
    QAction *m_wrap;
};

} // namespace kiln::previews
