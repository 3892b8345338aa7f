// What every command's start-up is compared with.
