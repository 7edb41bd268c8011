"""A class: its code names, its report, and the next one."""
