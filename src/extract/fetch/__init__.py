"""An address or a file becomes archived bytes."""
