/** Message formatting: quoting, escaping, shared message text and the input exception. */
package pots.message;
