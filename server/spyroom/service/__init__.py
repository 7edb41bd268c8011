"""Load, apply, save, publish; the screens that listen; deadlines and expiry."""
