/** How settings files name environments, agents and wrappers, the library's and a user's alike. */
@NullMarked
package dev.gannet.core.settings;

import org.jspecify.annotations.NullMarked;
