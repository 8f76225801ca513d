view-code = My code
open-in-my-code = Run in My code
