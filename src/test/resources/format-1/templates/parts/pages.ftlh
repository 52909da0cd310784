<#-- Markdown pages, each with its description. -->
<#macro tiles pages>
<ul class="tiles">
<#list pages as each>
<li><a href="${each.href}">${each.title}</a> <span>${each.description}</span></li>
</#list>
</ul>
</#macro>
