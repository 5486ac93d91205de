"""What all pages share: the frame, the style sheets, the editor, and text made safe to show."""
